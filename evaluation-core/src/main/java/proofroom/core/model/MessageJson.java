package proofroom.core.model;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A message is printed as text, and stored as {@code [key, argument, ...]}. Either form is read. */
final class MessageJson {

    /** The attribute of a writer that stores. One that prints may have a {@link Language} under its class. */
    static final Object STORING = new Object();

    private MessageJson() {}

    static final class Writer extends JsonSerializer<Message> {

        @Override
        public void serialize(Message message, JsonGenerator out, SerializerProvider context) throws IOException {
            List<Message> arguments = message.arguments();
            if (arguments == null || context.getAttribute(STORING) == null) {
                out.writeString(message.in(
                        context.getAttribute(Language.class) instanceof Language asked ? asked : Language.ENGLISH));
                return;
            }
            out.writeStartArray();
            out.writeString(message.key());
            for (Message argument : arguments) {
                serialize(argument, out, context);
            }
            out.writeEndArray();
        }
    }

    static final class Reader extends JsonDeserializer<Message> {

        @Override
        public Message deserialize(JsonParser in, DeserializationContext context) throws IOException {
            if (in.currentToken() == JsonToken.VALUE_STRING) {
                return Message.text(in.getText());
            }
            if (!in.isExpectedStartArrayToken() || in.nextToken() != JsonToken.VALUE_STRING) {
                return (Message) context.handleUnexpectedToken(Message.class, in);
            }
            // Thousands of verdicts share a key.
            String key = in.getText().intern();
            List<Message> arguments = new ArrayList<>();
            while (in.nextToken() != JsonToken.END_ARRAY) {
                arguments.add(deserialize(in, context));
            }
            return new Message(key, List.copyOf(arguments));
        }
    }
}
