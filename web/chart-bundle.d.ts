// Importing the bundle defines the global Chart, so only pages with figures load it.
declare module "*/chart.umd.min.js";
