@param String path
@param String step
@param String words
@param String kind = "primary"
<form method="post" action="${path}" class="act"><button name="step" value="${step}" class="${kind}">${words}</button></form>
