# A club's house rules, in the first released form.
preset: balanced
batteries: one-by-one   # a key that is named beats the preset
quality: rounded-twice
power-armour: ordinary
grenades: close-combat
