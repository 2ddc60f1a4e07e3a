package proofroom.core.evaluator.ocr.models;

import java.util.List;

/**
 * A model from a folder, not yet installed.
 *
 * @param contents one for each of the model's files, in order
 */
record FoundModel(OcrModel model, List<byte[]> contents) {}
