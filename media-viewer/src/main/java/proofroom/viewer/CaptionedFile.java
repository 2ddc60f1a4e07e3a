package proofroom.viewer;

import proofroom.core.model.MediaRecord;

/** A file to show, under a name that says what it is to the viewer: "Output", "Reference". */
public record CaptionedFile(String name, MediaRecord record) {}
