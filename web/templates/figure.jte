@import roverlab.figure.Figure
@import roverlab.web.http.View
@param View view
@param Figure figure
@param String exports = null
<figure data-id="${figure.id()}" data-figure="${view.json(figure)}" data-exports="${exports}"></figure>
