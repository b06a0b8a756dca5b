/* The table of a plugin in whose files designers write their own senses and actions.
 *
 * A library is what one such file declares. If the project lists the file, as <library file="..."/>
 * in gridwit.xml, all behaviours can use those names; otherwise only the file itself can. */

#pragma once

#include <gridwit/expr.h>
#include <gridwit/problems.h>

G_BEGIN_DECLS

#define GW_LIBRARY_TABLE "library"
#define GW_LIBRARY_REVISION 1

/* The plugin offers a description too, which says what files it owns. */
typedef struct
{
  /* Returns the plugin's own immutable data, which must not read the document again. It runs
   * nothing, and gives what it can even after reporting errors; only `declare` then follows. */
  gpointer (*read) (GwDocument *document, GwProblems *problems);
  void (*free_library) (gpointer library);
  /* Adds its functions and variables. `problems` may be NULL. */
  void (*declare) (gconstpointer library, GwScope *scope, GwProblems *problems);

  /* Makes what it keeps for one agent, which `scope` outlives. `saved` is NULL or from `save`; if
   * that is damaged, or from an earlier version and no longer fits, start afresh. */
  gpointer (*open) (gconstpointer library, GwAgent *agent, const GwScope *scope, GVariant *saved);
  /* A full reference, or NULL while the state is as `open` first made it: merely having asked a
   * sense must not show in a world's hash. */
  GVariant *(*save) (gpointer state);
  void (*close) (gpointer state);
} GwLibraryTable;

/* What `open` made for this agent, on first use. It lasts until the agent is restored or freed,
 * after all its activities. NULL unless the project lists the library. */
gpointer gw_agent_get_library_state (GwAgent *agent, gconstpointer library);

G_END_DECLS
