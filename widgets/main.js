import "./host/index.js";
import "./site/index.js";
