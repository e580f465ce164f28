/** Holds the session, and lays the page out around it. */

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Position } from "wallhop";
import { MapView } from "../map/MapView.js";
import type { Scene } from "../map/scene.js";
import { terrainOf } from "../map/terrain.js";
import { type Brush, FIRST_BRUSH } from "../model/brush.js";
import { LEVELS } from "../model/examples.js";
import { abandoned, begun, edited, redone, undone } from "../model/history.js";
import type { Level } from "../model/level.js";
import { type Mover, type Session, VIEWS, type View, WHOLE_MAP, type Work, fresh } from "../model/work.js";
import { type Answers, useAnswers } from "../search/answers.js";
import { LANGUAGES, WordsContext } from "../words/index.js";
import { ContestCard, Events, KeyboardHelp } from "./cards.js";
import { Choice, IconButton, type Message, Notice, failure } from "./controls.js";
import { Headline } from "./Headline.js";
import { Legend } from "./Legend.js";
import { useLanguage, useMemory } from "./memory.js";
import { Menu } from "./Menu.js";
import { RulesPanel } from "./RulesPanel.js";
import { useShortcuts } from "./shortcuts.js";
import { ToolSettings, Toolbox } from "./Toolbox.js";

export function App(): JSX.Element {
  const [language, setLanguage] = useLanguage();
  const [history, setHistory] = useState(() => begun(LEVELS.cellar().work));
  const [view, setView] = useState<View>("route");
  const [camera, setCamera] = useState(WHOLE_MAP);
  const [brush, setBrush] = useState(FIRST_BRUSH);
  const [anchor, setAnchor] = useState<Position>();
  const [message, setMessage] = useState<Message>();
  const words = LANGUAGES[language];
  const work = history.present;
  const session = { work, view, camera };

  // Opening is one more step to undo, so that nothing that is opened costs the work before it.
  const open = ({ work, view, camera }: Session, message?: Message): void => {
    setHistory((history) => edited(history, work));
    setView(view);
    setCamera(camera);
    setMessage(message);
  };
  const editLevel = (change: (level: Level) => Level, stroke: symbol): void =>
    setHistory((history) => {
      const level = change(history.present.level);
      return level === history.present.level
        ? history
        : edited(history, { level, rules: history.present.rules }, stroke);
    });
  const editRules = (change: Partial<Mover>): void =>
    setHistory((history) =>
      edited(history, { level: history.present.level, rules: { ...history.present.rules, ...change } }),
    );
  const editBrush = (change: Partial<Brush>): void => setBrush((brush) => ({ ...brush, ...change }));
  const undo = (): void => setHistory(undone);
  const redo = (): void => setHistory(redone);

  const isReady = useMemory(session, open, (error) => setMessage(failure("badLink", error)));
  const answers = useAnswers(work, view);
  const scene = useScene(work, answers, anchor);
  useShortcuts({ undo, redo, pick: (tool) => editBrush({ tool }) });
  useEffect(() => setAnchor(undefined), [brush.tool, work.level]);
  useEffect(() => {
    document.documentElement.lang = language;
    document.title = words.title;
  }, [language]);

  if (!isReady) return <p class="loading">{words.working}</p>;
  return (
    <WordsContext.Provider value={words}>
      <Menu session={session} language={language} onLanguage={setLanguage} onOpen={open} />
      <main>
        <Toolbox brush={brush} onChange={editBrush} />
        <Headline answers={answers} view={view} isContest={work.contest !== undefined} onRules={editRules} />
        <div class="actions">
          <Choice
            label={words.show}
            options={VIEWS}
            value={view}
            render={(view) => words.views[view]}
            onChange={setView}
          />
          <IconButton icon="undo" label={words.undo} isIdle={history.past.length === 0} onClick={undo} />
          <IconButton icon="redo" label={words.redo} isIdle={history.future.length === 0} onClick={redo} />
        </div>
        <MapView
          {...{ scene, camera, brush }}
          edit={editLevel}
          abandon={(stroke) => setHistory((history) => abandoned(history, stroke))}
          look={setCamera}
          hold={setAnchor}
        />
        <Legend scene={scene} />
        <ToolSettings brush={brush} isAnchored={anchor !== undefined} onChange={editBrush} />
        <aside>
          {work.contest && <ContestCard contest={work.contest} onOpen={(work) => open(fresh(work, view))} />}
          <RulesPanel work={work} onRules={editRules} />
          {scene.trail && <Events route={scene.trail.route} />}
          <KeyboardHelp />
        </aside>
      </main>
      {message && (
        <div class="toast">
          <Notice message={message} onClose={() => setMessage(undefined)} />
        </div>
      )}
    </WordsContext.Provider>
  );
}

/** Stays the same object while nothing in it changes, which spares the canvas. */
function useScene({ level, rules: { via } }: Work, answers: Answers, anchor?: Position): Scene {
  const [reach, trap, route] = [answers.reach.value, answers.traps.value, answers.route.value?.route];
  const terrain = useMemo(() => terrainOf(level, reach), [level.kinds, level.costs, reach]);
  return useMemo(() => {
    const trail: Scene["trail"] = trap
      ? { route: trap, ending: "trap" }
      : route
        ? { route, ending: route.found ? "goal" : "nearest" }
        : undefined;
    return { level, terrain, via: via ?? [], trail, anchor };
  }, [level, terrain, via, trap, route, anchor]);
}
