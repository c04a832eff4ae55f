@import sg40k.app.arrange.Control
@param Control control
@param String id
@if(control.kind() == Control.Kind.CHOICE)
    <label class="field"><span>${control.label()}</span><select id="${id}" data-label="${control.label()}">
    @for(Control.Option option : control.options())<option value="${option.words()}" selected="${option.words().equals(control.value())}">${option.words()}</option>@endfor
    </select></label>
@elseif(control.kind() == Control.Kind.CHECK)
    <label class="${control.label().length() > 20 ? "check long" : "check"}"><input type="checkbox" id="${id}" data-label="${control.label()}" checked="${control.value().equals(Control.ON)}"> ${control.label()}</label>
@elseif(control.kind() == Control.Kind.COUNT)
    <label class="field"><span>${control.label()}</span><input type="number" inputmode="numeric" min="0" max="${Control.MOST}" id="${id}" data-label="${control.label()}" value="${control.value()}"></label>
@elseif(control.kind() == Control.Kind.NAME)
    <label class="field"><span>${control.label()}</span><input id="${id}" data-label="${control.label()}" value="${control.value()}" maxlength="80"></label>
@else
    <button type="button" id="${id}" data-label="${control.label()}">${control.label()}</button>
@endif
