package proofroom.core.store;

import proofroom.core.model.Result;

/** An item as one evaluation of one run had it. */
public record Sighting(String run, int evaluation, Result result) {}
