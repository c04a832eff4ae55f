@param String file
@param Boolean lan
@template.web.layout(title = "About", section = "About", content = @`
    <section class="panel narrow">
        <h1>About</h1>
        <p>sg40k lets you play Stargrunt II with Warhammer 40,000 (2nd edition) armies. It follows Robin Powell's and
            Michael Brown's conversion and scenario cards. Stargrunt II is by Ground Zero Games. The project is
            unofficial, and is not endorsed by them or by Games Workshop.</p>
        <h2>Your data</h2>
        <p>Everything is in one file. To keep a backup, stop sg40k and copy it.</p>
        <p><code>${file}</code></p>
        <h2>Phones</h2>
        @if(lan)
            <p>Devices on your network can open the players' links. These pages need the host's link.</p>
        @else
            <p>Only this computer can open the page. To play on phones, stop sg40k and start it with <code>sg40k serve --lan</code>.</p>
        @endif
        <form method="post" action="/stop"><button class="danger">Stop sg40k</button></form>
    </section>
`)
