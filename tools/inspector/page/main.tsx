/** Starts the page. */

import "./styles/base.css";
import "./styles/layout.css";
import "./styles/panels.css";

import { render } from "preact";

import { App } from "./app.tsx";
import { Session } from "./model/session.ts";

const address = new URL(location.pathname, location.origin.replace("http", "ws"));
render(<App session={new Session(address)} />, document.body);
