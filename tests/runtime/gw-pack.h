/* A game's assets in memory, and a context that reads them. */

#pragma once

#include "gw-test.h"

G_BEGIN_DECLS

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwMap, gw_map_free)

typedef struct
{
  GwContext *context;
  GHashTable *files; /* GBytes by path */
} GwPack;

/* With `can_list` false it is like an archive that has no index. */
GwPack *gw_pack_new (gboolean can_list);
void gw_pack_free (GwPack *pack);

void gw_pack_put (GwPack *pack, const char *path, const char *text);
/* Takes all files in and below a folder of the disk. */
void gw_pack_put_folder (GwPack *pack, const char *path, const char *folder);
/* The file must hold `old`. */
void gw_pack_replace (GwPack *pack, const char *path, const char *old, const char *new);

/* These must succeed. They open the project first. */
GwProgram *gw_pack_load_program (GwPack *pack, const char *path);
GwMap *gw_pack_load_map (GwPack *pack, const char *path);
GwWorld *gw_pack_load_world (GwPack *pack, const char *path);
void gw_pack_reload (GwPack *pack);

GwAgent *gw_test_start (GwMap *map, const char *name);
double gw_test_number (const GwAgent *agent, const char *variable);
#define gw_assert_state(agent, state) gw_test_assert_state ((agent), (state), G_STRLOC)
void gw_test_assert_state (const GwAgent *agent, const char *state, const char *place);
/* Frees the error. */
#define gw_assert_refused(error, part)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_nonnull (error);                                                                      \
    gw_assert_contains ((error)->message, (part));                                                 \
    g_clear_error (&(error));                                                                      \
  }                                                                                                \
  G_STMT_END

#define GW_MACHINE(body)                                                                           \
  "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='urn:gridwit:1' version='1.0' "         \
  "datamodel='gridwit'>\n" body "</scxml>"
/* Eight cells by four, of ten pixels. */
#define GW_LEVEL(body)                                                                             \
  "<map orientation='orthogonal' width='8' height='4' tilewidth='10' tileheight='10'>\n" body      \
  "</map>"
#define GW_PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define GW_AGENT(attributes, behaviour, properties)                                                \
  "<object " attributes "><properties>" GW_PROPERTY ("behaviour", behaviour) properties            \
      "</properties><point/></object>\n"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwPack, gw_pack_free)

G_END_DECLS
