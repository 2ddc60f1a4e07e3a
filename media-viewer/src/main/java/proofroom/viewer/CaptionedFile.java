package proofroom.viewer;

import proofroom.core.model.MediaRecord;

/** A file to show, under a name that says what part it plays: "Output", "Reference". */
public record CaptionedFile(String name, MediaRecord record) {}
