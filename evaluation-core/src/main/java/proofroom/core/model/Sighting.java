package proofroom.core.model;

/** An item as one evaluation of one run had it. */
public record Sighting(String run, int evaluation, Result result) {}
