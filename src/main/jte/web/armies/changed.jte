@param String text
<%-- A parser drops the first line end of a text area. --%>
<textarea>${"\n" + text}</textarea>
