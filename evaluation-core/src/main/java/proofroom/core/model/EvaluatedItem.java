package proofroom.core.model;

/** An item as one evaluation of one run had it. */
public record EvaluatedItem(String run, int evaluation, Result result) {}
