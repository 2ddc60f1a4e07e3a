package proofroom.core.project;

import java.nio.file.Path;
import java.util.List;
import proofroom.core.evaluator.Evaluator;
import proofroom.core.model.Criterion;

/**
 * An entry of the project file: what is measured, and what measures it.
 *
 * @param files those that its settings name or lead to
 */
public record ConfiguredEvaluator(Criterion criterion, Evaluator evaluator, List<Path> files) {}
