package sg40k.json;

/** One clause of a value's working. An extension is a rule of ours that neither source has. */
public record StepDocument(String text, boolean extension) {}
