// The service worker adds this to every page of a saved site.
import { followUpdates } from "./updating.js";

followUpdates();
