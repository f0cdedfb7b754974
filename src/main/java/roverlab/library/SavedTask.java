package roverlab.library;

import org.jspecify.annotations.Nullable;
import roverlab.store.RunSetup;

/**
 * What the list of saved tasks says of one.
 *
 * @param id names its file, and stands for it in an address, where a name may not fit
 * @param owner who saved it first
 */
public record SavedTask(
    String id, String name, @Nullable String about, RunSetup.Owner owner, String savedAt) {}
