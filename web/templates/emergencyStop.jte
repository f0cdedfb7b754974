@import roverlab.web.View
@param View view
