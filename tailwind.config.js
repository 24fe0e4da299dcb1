// Tailwind reads this file through @config in static/src/app.css, which also
// holds the colour tokens and the component classes.
module.exports = {
  content: ["./views/**/*.templ", "./views/**/*.go", "!./views/**/*_test.go"],
};
