import { render } from "preact";
import "./style/index.css";
import { App } from "./ui/App.js";

document.body.replaceChildren();
render(<App />, document.body);
