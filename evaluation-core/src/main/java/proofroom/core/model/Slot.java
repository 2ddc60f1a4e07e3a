package proofroom.core.model;

import org.jspecify.annotations.Nullable;

/** An item that a run owes, before there is an output for it. */
public record Slot(Case testCase, @Nullable String sample) {}
