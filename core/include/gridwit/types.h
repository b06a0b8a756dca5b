/* Values, errors and the opaque types that the other headers share. */

#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* clang-format off */
#ifdef __cplusplus
#define GW_BEGIN_DECLS extern "C" {
#define GW_END_DECLS }
#else
#define GW_BEGIN_DECLS
#define GW_END_DECLS
#endif
/* clang-format on */

GW_BEGIN_DECLS

typedef struct GwAgent GwAgent;
typedef struct GwContext GwContext;
typedef struct GwFlowField GwFlowField;
typedef struct GwGraph GwGraph;
typedef struct GwGrid GwGrid;
typedef struct GwPath GwPath;
typedef struct GwPlugin GwPlugin;
typedef struct GwProgram GwProgram;
typedef struct GwWorld GwWorld;

/* GLib's GError. Pass the address of a NULL pointer, or NULL to ignore failures.
 * Messages about a file read "file:line: what is wrong". */
typedef struct _GError GwError;

const char *gw_error_get_message (const GwError *error);
void gw_error_free (GwError *error);

typedef enum
{
  GW_STATUS_RUNNING,
  GW_STATUS_SUCCESS,
  GW_STATUS_FAILURE,
} GwStatus;

typedef enum
{
  GW_TYPE_NONE,
  GW_TYPE_BOOLEAN,
  GW_TYPE_NUMBER,
  GW_TYPE_STRING,
  GW_TYPE_POINT,
  GW_TYPE_OBJECT,
  GW_TYPE_DATA, /* only for an effect's last parameter: any value, or several named ones */
} GwType;

/* A place, in cells from the level's top left corner: the first cell's centre is (0.5, 0.5). */
typedef struct
{
  double x;
  double y;
} GwPoint;

typedef struct
{
  int32_t x;
  int32_t y;
} GwCell;

/* An object of a world. 0 is nobody. */
typedef uint32_t GwObjectId;

typedef struct
{
  GwType type;
  union
  {
    bool boolean;
    double number;
    const char *string; /* never NULL; lives as long as the context */
    GwPoint point;
    GwObjectId object;
    struct _GVariant *data; /* plain data, valid during the call */
  } as;
} GwValue;

GW_END_DECLS
