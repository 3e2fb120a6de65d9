// Reads the members of json-c's objects. One that is absent gives null, "", 0 or false.

#ifndef JSON_FIELDS_H
#define JSON_FIELDS_H

#include <json.h>
#include <stdbool.h>
#include <string.h>

static inline json_object *field(const json_object *object, const char *name) {
    return json_object_object_get(object, name);
}

static inline const char *string_field(const json_object *object, const char *name) {
    const char *string = json_object_get_string(field(object, name));
    return string ? string : "";
}

static inline double number_field(const json_object *object, const char *name) {
    return json_object_get_double(field(object, name));
}

static inline bool flag_field(const json_object *object, const char *name) {
    return json_object_get_boolean(field(object, name));
}

// The item of a member that is an array; null past its end.
static inline json_object *item_of(const json_object *object, const char *name, size_t index) {
    const json_object *array = field(object, name);
    return array ? json_object_array_get_idx(array, index) : NULL;
}

static inline bool has_type(const json_object *object, const char *type) {
    return strcmp(string_field(object, "type"), type) == 0;
}

#endif
