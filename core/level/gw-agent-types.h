/* Agent types: templates that many agents share, and the project's mapping of classes to them.
 * Paths are absolute, classes match in any letter case, and edits belong in the caller's
 * transaction. */

#pragma once

#include "level/gw-level.h"

G_BEGIN_DECLS

#define GW_TYPE_SUFFIX ".tx"

/* <types player="hero.tx"><type class="npc" file="npc.tx"/></types>, in gridwit.xml. */
#define GW_TYPES_ELEMENT "types"
#define GW_TYPES_PLAYER "player"
#define GW_TYPE_ELEMENT "type"
#define GW_TYPE_CLASS "class"
#define GW_TYPE_FILE "file"

/* The mapping's <type> GwNodes, in order. */
GPtrArray *gw_context_list_class_types (const GwContext *context);
/* The first of them for a class, or NULL. */
GwNode *gw_context_find_class_type (const GwContext *context, const char *class_name);
/* A NULL `path` takes the class out of the mapping. These make gridwit.xml if need be. */
gboolean gw_context_set_class_type (GwContext *context,
                                    const char *class_name,
                                    const char *path,
                                    GError **error);
/* The .tx of the temporary player, or NULL. */
char *gw_context_get_player_type (const GwContext *context);
gboolean gw_context_set_player_type (GwContext *context, const char *path, GError **error);
/* Adds the problems of a gridwit.xml's <types>. */
void gw_types_check_project (GwDocument *project, GwProblems *problems);

/* The <object> of its template, or else of its class's type, or NULL. */
GwNode *gw_object_get_type (const GwObject *object);
/* Whether it has a behaviour, or the player's type is its own or holds it. */
gboolean gw_object_has_body (const GwObject *object);

/* Writes a new .tx with all but the object's name, place and references, and makes the object its
 * instance. `class_name` is for an object with none. A tileset that is embedded in the map first
 * moves to a file of its own. Undo leaves both files. On failure, cancel the transaction. `path` is
 * new, or an open .tx that has been emptied. */
gboolean gw_object_make_type (const GwObject *object,
                              const char *path,
                              const char *class_name,
                              GError **error);
/* Whether that would move a tileset. */
gboolean gw_object_has_embedded_tile (const GwObject *object);
/* The .tsx for a <tileset> that a map embeds: a new one, unless one there is already the same. */
char *gw_tileset_choose_file (const GwNode *entry);
/* Writes that file, and returns its path. The map does not change. */
char *gw_tileset_copy_to_file (const GwNode *entry, GError **error);
/* Writes a new .tx with no properties, and maps the object's class to it. No map changes. */
gboolean gw_object_make_class_type (const GwObject *object, const char *path, GError **error);
/* The same for any class or, with NULL, for the player. `model` may be NULL. */
gboolean gw_context_make_class_type (GwContext *context,
                                     const char *class_name,
                                     const GwObject *model,
                                     const char *path,
                                     GError **error);
/* Makes the <object> of a .tx a tile object. The tile comes from a .tsx. */
void gw_type_set_tile (GwNode *type, const GwTile *tile);

/* Whether two <property> elements, of any files, say the same: 6 is 6.0, and a file is a file
 * however it is reached. FALSE if either is NULL. */
gboolean gw_property_equals (const GwNode *a, const GwNode *b);

/* gw_properties_set() on the object, except that a value which it would inherit anyway leaves no
 * property of its own. */
void
gw_object_override (const GwObject *object, const char *name, const char *type, const char *value);
/* Moves the object's own property to its type, with files made relative to that. Fails, changing
 * nothing, if it has no type or the property is a reference. Without that property it does nothing.
 */
gboolean gw_object_apply_to_type (const GwObject *object, const char *name, GError **error);
/* The same for those of the GwObjects that have a type. It fails too if two of one type differ;
 * cancel the transaction then. */
gboolean gw_objects_apply_to_types (const GPtrArray *objects, const char *name, GError **error);
/* The same for one object and a new value, given as for gw_properties_set() on the object. */
gboolean gw_object_set_type_property (
    const GwObject *object, const char *name, const char *type, const char *value, GError **error);

G_END_DECLS
