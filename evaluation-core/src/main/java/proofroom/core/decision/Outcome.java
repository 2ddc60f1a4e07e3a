package proofroom.core.decision;

import com.fasterxml.jackson.annotation.JsonValue;

/** What a release rule, or all of them together, can say. The gravest comes first. */
public enum Outcome {
    FAIL,
    MANUAL_REVIEW,
    INSUFFICIENT_EVIDENCE,
    PASS;

    /** These are upper case in JSON too. */
    @JsonValue
    public String word() {
        return name();
    }
}
