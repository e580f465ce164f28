/** A session as the text after a link's `#`. The format is in docs/playground.md, and is kept for good. */

import * as v from "valibot";
import { LONGEST_SIDE, MOST_MARKS, type Level } from "./level.js";
import { VIEWS, type ContestInput, type Session, type Work } from "./work.js";

const VERSION = 1;
/** Browsers take no longer address. */
const LONGEST_LINK = 2_000_000;
/** Unpacked. A link of a few kilobytes could otherwise take gigabytes. */
const MOST_BYTES = 64 << 20;
const DAMAGED = "the link is cut short or damaged; copy the whole of it again";

/** A contest is stored as its input, from which the judge makes the rest again. */
export type Stored = Omit<Session, "work"> & { work: Work | ContestInput };

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const position = v.pipe(v.strictTuple([whole, whole]), v.readonly());
const cap = v.union([whole, v.literal("unlimited")]);
const list = <T extends v.GenericSchema>(entry: T) => v.pipe(v.array(entry), v.maxLength(MOST_MARKS));

// Only the shape is checked here. What the values may be is for the package to say.
const levelSchema = v.object({
  cells: v.pipe(
    v.array(v.pipe(v.string(), v.maxLength(LONGEST_SIDE), v.regex(/^[0-3]+$/, "a row is digits from 0 to 3"))),
    v.minLength(1),
    v.maxLength(LONGEST_SIDE),
    v.check((rows) => rows.every((row) => row.length === rows[0]?.length), "the rows differ in length"),
  ),
  costs: v.optional(v.array(v.pipe(v.number(), v.gtValue(0)))),
  items: list(
    v.object({
      at: position,
      item: v.union([
        v.object({ key: v.string() }),
        v.object({ door: v.string() }),
        v.object({ pickup: v.string(), uses: cap }),
        v.object({ cracked: v.literal(true) }),
      ]),
    }),
  ),
  links: list(v.object({ from: position, to: position, price: v.number(), forced: v.boolean() })),
  fences: list(v.object({ from: position, to: position })),
  starts: list(position),
  goals: list(position),
});
const look = {
  view: v.picklist(VIEWS),
  camera: v.object({ x: share, y: share, zoom: v.pipe(v.number(), v.minValue(1)) }),
};
const mapSchema = v.object({
  ...look,
  level: levelSchema,
  rules: v.looseObject({
    breaks: cap,
    jumps: cap,
    via: v.optional(list(position)),
    // The page draws every position as a row and a column.
    xy: v.optional(v.literal(false)),
    world: v.optional(v.literal(false)),
  }),
});
const contestSchema = v.object({ ...look, contest: v.object({ problem: v.string(), input: v.string(), test: whole }) });

export async function encode({ work: { level, rules, contest }, view, camera }: Session): Promise<string> {
  const work = contest
    ? { contest: { problem: contest.problem, input: contest.input, test: contest.test } }
    : { level: packed(level), rules };
  const json = new Blob([JSON.stringify({ ...work, view, camera })]);
  const bytes = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  if (json.size > MOST_BYTES || (bytes.byteLength * 4) / 3 > LONGEST_LINK) {
    throw new RangeError("this map holds too much for a link; share its file or a picture");
  }
  const base64 = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
  return `v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export async function decode(link: string): Promise<Stored> {
  const [, version, base64url] = /^v(\d{1,9})\.(.*)$/s.exec(link) ?? [];
  if (base64url === undefined) throw new RangeError(DAMAGED);
  if (Number(version) !== VERSION) {
    throw new RangeError(
      `the link is of version ${version}, and this page reads version ${VERSION}; open it in a newer one`,
    );
  }
  const json = await unpacked(base64url);
  if (v.is(v.object({ contest: v.unknown() }), json)) {
    const { contest, ...rest } = checked(contestSchema, json);
    return { work: contest, ...rest };
  }
  const { level, rules, ...rest } = checked(mapSchema, json);
  const { cells, costs, ...lists } = level;
  const kinds = new TextEncoder().encode(cells.join("")).map((digit) => digit - 48);
  const size = { rows: cells.length, cols: kinds.length / cells.length };
  return { work: { level: { ...size, kinds, costs: costs && Float64Array.from(costs), ...lists }, rules }, ...rest };
}

function packed({
  rows,
  cols,
  kinds,
  costs,
  items,
  links,
  fences,
  starts,
  goals,
}: Level): v.InferOutput<typeof levelSchema> {
  const digits = new TextDecoder().decode(kinds.map((kind) => kind + 48));
  const cells = Array.from({ length: rows }, (_, row) => digits.slice(row * cols, (row + 1) * cols));
  return { cells, costs: costs && Array.from(costs), items, links, fences, starts, goals };
}

async function unpacked(base64url: string): Promise<unknown> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MOST_BYTES) stream.error();
      else stream.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
    return await new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
    ).json();
  } catch (cause) {
    const tooLarge = `the link unpacks to more than ${MOST_BYTES >> 20} MiB; ask for the map's file`;
    throw new RangeError(size > MOST_BYTES ? tooLarge : DAMAGED, { cause });
  }
}

function checked<T extends v.GenericSchema>(schema: T, json: unknown): v.InferOutput<T> {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new RangeError(
    `the link's ${v.getDotPath(issue) ?? "content"} is wrong (${issue.message.slice(0, 200)}); ask for a new link`,
  );
}
