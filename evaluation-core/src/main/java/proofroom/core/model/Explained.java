package proofroom.core.model;

/** An exception whose words are meant for the user, and so can be shown in their language. */
public interface Explained {

    Message message();
}
