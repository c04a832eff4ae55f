@import sg40k.scenario.steps.OpenView
@param OpenView open
<section class="panel">
    <h2>So far</h2>
    <ol class="story">@for(String line : open.story())<li>${line}</li>@endfor</ol>
</section>
