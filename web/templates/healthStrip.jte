@param roverlab.web.View view
