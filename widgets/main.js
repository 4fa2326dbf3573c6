// First, so that a page has its rulings before anything measures or mounts it.
import "./site/rulings.js";
import "./host/index.js";
import "./site/index.js";
import "./offline/index.js";
import * as shared from "./host/shared.js";

Reflect.set(window, "tablesideHost", shared);
