set(fcm_widget_headers <QAction> <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog> <QDialogButtonBox>
  <QFormLayout> <QHeaderView> <QKeyEvent> <QLabel> <QLineEdit> <QMenu> <QPainter> <QPushButton> <QTabWidget>
  <QTableWidget> <QTimer>)
fcm_precompile(fcm_ui_headers HEADERS ${fcm_common_headers} ${fcm_widget_headers} LIBRARIES Qt6::Widgets)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(fcm_ui STATIC ${sources})
set_target_properties(fcm_ui PROPERTIES AUTOMOC ON)
target_link_libraries(fcm_ui PUBLIC fcm_workflows Qt6::Widgets PRIVATE fcm_translations Qt6::Charts Qt6::Svg)
target_precompile_headers(fcm_ui REUSE_FROM fcm_ui_headers)
# The window's own code is never the slow part, and this halves its build.
target_compile_options(fcm_ui PRIVATE -O0)
target_compile_options(fcm_ui_headers PRIVATE -O0)
fcm_embed(fcm_ui theme)
add_dependencies(fcm_ui standard_meanings)
