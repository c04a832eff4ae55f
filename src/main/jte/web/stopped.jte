<!DOCTYPE html>
<%-- Without the layout: the server is gone before a style sheet could be fetched. --%>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Stopped · sg40k</title></head>
<body>
<h1>sg40k has stopped</h1>
<p>Your armies and games are saved. You can close this tab.</p>
</body>
</html>
