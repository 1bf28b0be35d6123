/// @file
/// The macros that mark the libraries' public symbols.
#pragma once

#include <QtGlobal>

/// @cond
#if defined(GRIP3D_STATIC)
#define GRIP3D_EXPORT
#elif defined(grip3d_core_EXPORTS)
#define GRIP3D_EXPORT Q_DECL_EXPORT
#else
#define GRIP3D_EXPORT Q_DECL_IMPORT
#endif

// Marks what Grip3D::Widget needs from Grip3D::Core, but hosts do not see.
#define GRIP3D_PRIVATE_EXPORT GRIP3D_EXPORT

#if defined(GRIP3D_STATIC)
#define GRIP3D_WIDGET_EXPORT
#elif defined(grip3d_widget_EXPORTS)
#define GRIP3D_WIDGET_EXPORT Q_DECL_EXPORT
#else
#define GRIP3D_WIDGET_EXPORT Q_DECL_IMPORT
#endif

#if defined(GRIP3D_STATIC)
#define GRIP3D_IMPORT_EXPORT
#elif defined(grip3d_import_EXPORTS)
#define GRIP3D_IMPORT_EXPORT Q_DECL_EXPORT
#else
#define GRIP3D_IMPORT_EXPORT Q_DECL_IMPORT
#endif

// MinGW exports a class's constant only if the library itself takes its address.
#if defined(__MINGW32__)
#define GRIP3D_CONSTANT [[gnu::used]]
#else
#define GRIP3D_CONSTANT
#endif
/// @endcond
