import { render } from "preact";
import { App } from "./app.js";
import { BUILDER_STYLE } from "./builder/style.js";
import { CALCULATOR_STYLE } from "./calculator/style.js";
import { STYLE } from "./style.js";

document.head.append(
  Object.assign(document.createElement("style"), { textContent: STYLE + BUILDER_STYLE + CALCULATOR_STYLE }),
);
const page = document.getElementById("page") as HTMLElement;
page.replaceChildren();
render(<App />, page);
