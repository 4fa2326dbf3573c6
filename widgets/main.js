import "./host/index.js";
import "./site/index.js";
import "./offline/index.js";
