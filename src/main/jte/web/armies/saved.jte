@import sg40k.app.SavedArmies.Army
@param Army army
@param Boolean forked
@param Boolean rewritten
<textarea data-id="${army.id()}" data-revision="${army.revision()}">${"\n" + army.text()}</textarea>
<div hx-swap-oob="innerHTML:#outcome">
@if(forked)
    <p class="note warning">This army was changed or deleted in another tab, so both were kept. Your text is now the army “${army.name()}”, and the other is on the <a href="/">home page</a>.</p>
@elseif(rewritten)
    <p class="note good">It was saved as a typed list, which is the form that the controls can edit.</p>
@endif
</div>
