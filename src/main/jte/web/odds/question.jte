@import sg40k.stargrunt.Confidence
@import sg40k.stargrunt.fire.Cover
@import sg40k.stargrunt.fire.Face
@import sg40k.web.Fields
@import sg40k.web.odds.Question
@import sg40k.web.odds.Question.Kind
@param Question question
<%-- A field that this kind of question has no use for is hidden, and so keeps its value for the next. --%>
!{Kind kind = question.kind(); boolean alone = kind == Kind.CONFIDENCE;}
<div class="panel question">
    <fieldset class="kinds">
        <legend class="unseen">The odds of</legend>
        @for(Kind one : Kind.values())
            <label class="check"><input type="radio" id="ask-${Fields.key(one)}" name="ask" value="${Fields.key(one)}" checked="${one == kind}"> ${one.words}</label>
        @endfor
    </fieldset>
    @template.web.odds.party(offers = question.offers(), party = question.first(), label = "Army", army = "army", role = kind.firstRole, unit = "unit", hidden = false)
    @template.web.odds.party(offers = question.offers(), party = question.second(), label = "Enemy army", army = "enemy", role = kind.secondRole, unit = "target", hidden = alone)
    <label class="field" hidden="${kind != Kind.FIRE}"><span>Range in inches</span><input id="range" name="range" inputmode="decimal" value="${question.range()}"></label>
    <label class="field" hidden="${kind != Kind.MATCHUP}"><span>Ranges in inches</span><input id="ranges" name="ranges" value="${question.ranges()}"></label>
    <label class="field" hidden="${alone}"><span>Cover</span><select id="cover" name="cover">
        @for(Cover cover : Cover.values())<option value="${Fields.key(cover)}" selected="${cover == question.cover()}">${cover.words()}</option>@endfor
    </select></label>
    <label class="field" hidden="${alone || kind == Kind.COMBAT}"><span>Vehicle's face</span><select id="face" name="face">
        @for(Face face : Face.values())<option value="${Fields.key(face)}" selected="${face == question.face()}">${face.words()}</option>@endfor
    </select></label>
    <label class="check" hidden="${alone}"><input type="checkbox" id="position" name="position" checked="${question.inPosition()}"> In position</label>
    <label class="field" hidden="${!alone}"><span>Threat level</span><input id="threat" name="threat" inputmode="numeric" value="${question.threat()}"></label>
    <label class="field" hidden="${!alone}"><span>It is now</span><select id="from" name="from">
        @for(Confidence level : Confidence.values())
            @if(level != Confidence.ROUTED)<option value="${Fields.key(level)}" selected="${level == question.confidence()}">${level.words()}</option>@endif
        @endfor
    </select></label>
    <noscript><button class="primary">Show the odds</button></noscript>
</div>
