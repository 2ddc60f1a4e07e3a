package proofroom.core.project;

import proofroom.core.evaluator.Evaluator;
import proofroom.core.model.Criterion;

/** An entry of the project file: what is measured, and what measures it. */
public record Measure(Criterion criterion, Evaluator evaluator) {}
