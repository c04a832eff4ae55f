package sg40k.web;

import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.config.Key;
import io.javalin.config.RoutesConfig;
import io.javalin.config.SizeUnit;
import io.javalin.util.JavalinException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import sg40k.app.DataFolder;
import sg40k.explain.Refusal;

/** The running server: its address, its guard, and the sections that it is made of. */
public final class WebServer implements AutoCloseable {
    /** The largest file, with room for the form around it. */
    static final int MOST_BYTES = 21 * 1024 * 1024;

    static final Key<Boolean> LAN = new Key<>("lan");

    private final DataFolder data;
    private final boolean lan;
    private final String hostKey;
    private final Consumer<Throwable> faults;
    private final CountDownLatch stopAsked = new CountDownLatch(1);
    private final Javalin javalin;

    private WebServer(DataFolder data, boolean lan, Consumer<Throwable> faults) {
        this.data = data;
        this.lan = lan;
        this.hostKey = data.hostKey();
        this.faults = faults;
        this.javalin = Javalin.create(this::configure);
    }

    /**
     * Listens on this machine alone, unless {@code lan}.
     *
     * @param port 0 for any that is free
     * @param faults is told of faults of ours, which a page only apologises for
     */
    public static WebServer start(DataFolder data, int port, boolean lan, Consumer<Throwable> faults) {
        WebServer server = new WebServer(data, lan, faults);
        try {
            server.javalin.start(lan ? "0.0.0.0" : "127.0.0.1", port);
        } catch (JavalinException taken) {
            throw new Refusal("port " + port + " is taken or not allowed. If sg40k is already running, use that one;"
                    + " otherwise choose another port with --port.");
        }
        return server;
    }

    /** Where the host opens it on this machine. */
    public String address() {
        return address("127.0.0.1");
    }

    /** Where the host opens it from another device. */
    public List<String> lanAddresses() {
        return lan ? Network.addresses().stream().map(this::address).toList() : List.of();
    }

    /** Waits until the host presses Stop. */
    public void awaitStop() throws InterruptedException {
        stopAsked.await();
    }

    @Override
    public void close() {
        javalin.stop();
    }

    private String address(String name) {
        return "http://" + name + ":" + javalin.port() + (lan ? Guard.HOST_LINK + hostKey : "/");
    }

    private void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.maxRequestSize = MOST_BYTES;
        config.jetty.multipartConfig.maxTotalRequestSize(MOST_BYTES, SizeUnit.BYTES);
        config.jetty.multipartConfig.maxInMemoryFileSize(MOST_BYTES, SizeUnit.BYTES);
        // Jetty has a far lower limit of its own for the typed fields of a form.
        config.jetty.modifyServletContextHandler(handler -> handler.setMaxFormContentSize(MOST_BYTES));
        config.appData(LAN, lan);
        route(config.routes);
        Failures.explain(config.routes, faults);
    }

    private void route(RoutesConfig routes) {
        Guard guard = new Guard(lan, hostKey);
        routes.before(guard::check);
        routes.get(Guard.HOST_LINK + "{key}", guard::admitHost);
        routes.get("/assets/{name}", request -> Assets.serve(request, request.pathParam("name")));
        routes.get("/favicon.ico", request -> Assets.serve(request, "icon.svg"));
        routes.get(
                "/about",
                request ->
                        Pages.show(request, "about", Map.of("file", data.file().toString(), "lan", lan)));
        routes.post("/stop", request -> {
            Pages.show(request, "stopped", Map.of());
            // After a moment, so that this answer gets out first.
            CompletableFuture.delayedExecutor(300, TimeUnit.MILLISECONDS).execute(stopAsked::countDown);
        });
        Sections.add(routes, data);
    }
}
