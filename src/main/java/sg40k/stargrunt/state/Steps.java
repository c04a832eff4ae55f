package sg40k.stargrunt.state;

import java.util.ArrayList;
import java.util.List;

/** Collects a rule's steps while it runs. It never outlives the call that made it. */
public final class Steps {
    private final List<String> said = new ArrayList<>();

    public void say(String step) {
        said.add(step);
    }

    /** Keeps another rule's steps, and gives its result. */
    public <T> T take(Outcome<T> outcome) {
        said.addAll(outcome.steps());
        return outcome.result();
    }

    public <T> Outcome<T> end(T result) {
        return new Outcome<>(result, said);
    }
}
