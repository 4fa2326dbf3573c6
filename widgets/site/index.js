// What the pages do apart from their calculators.
import "./chooser.js";
import "./folds.js";
import "./menu.js";
import "./navigation.js";
import "./search.js";
import "./sheet.js";
import "./terms.js";
import "./excerpts.js";
