format: sg40k-deck/1
name: Club night
about: Two missions for a short evening.
terms:
  Hold: Have a unit within 4" of it.
cards:
  - name: Smash and Grab
    force-factor: 5
    recon: yes
    briefing: >-
      Get in, and
      get out.
    zone: baseline
    deployment: Two units start in your zone.
    objective: {name: Strongbox, row: far, column: left}
    terrain: [compounds, road]
    special: The box takes two actions to lift.
    support: medium
    chits: 2
    air-defence: D8
    motivation: high
    fatigue: tired
    major: Leave with the box.
    minor: Hold the box.
    requires: [Night Watch]
  - name: Night Watch
    force-factor: 1
    briefing: Stay awake.
    major: Keep every box.
    minor: Keep two boxes.
    excludes: []
