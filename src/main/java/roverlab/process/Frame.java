package roverlab.process;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * One message on a {@link Link}.
 *
 * @param id pairs a reply with its call
 * @param target the service and method of a call; empty in a reply
 */
record Frame(Kind kind, long id, String target, List<byte[]> values) {
  enum Kind {
    CALL,
    /** A call that gets no reply. */
    NOTICE,
    RESULT,
    FAILURE
  }

  static Frame read(DataInputStream in) throws IOException {
    Kind kind = Kind.values()[in.readByte()];
    long id = in.readLong();
    String target = in.readUTF();
    List<byte[]> values = new ArrayList<>();
    for (int left = in.readByte(); left > 0; left--) {
      byte[] value = new byte[in.readInt()];
      in.readFully(value);
      values.add(value);
    }
    return new Frame(kind, id, target, values);
  }

  @SuppressWarnings("EnumOrdinal") // Both ends run the same jar.
  void write(DataOutputStream out) throws IOException {
    out.writeByte(kind.ordinal());
    out.writeLong(id);
    out.writeUTF(target);
    out.writeByte(values.size());
    for (byte[] value : values) {
      out.writeInt(value.length);
      out.write(value);
    }
    out.flush();
  }
}
