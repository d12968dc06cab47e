import "./card.js";
import "./deck.js";
import "./review.js";
