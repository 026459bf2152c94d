// Qt ships no Indonesian, so the words of its dialogs and menus are listed here for lupdate.
// This file is only read by lupdate; it is not compiled.

QT_TRANSLATE_NOOP("QPlatformTheme", "OK");
QT_TRANSLATE_NOOP("QPlatformTheme", "&Yes");
QT_TRANSLATE_NOOP("QPlatformTheme", "&No");
QT_TRANSLATE_NOOP("QPlatformTheme", "Open");
QT_TRANSLATE_NOOP("QPlatformTheme", "Save");
QT_TRANSLATE_NOOP("QPlatformTheme", "Close");
QT_TRANSLATE_NOOP("QPlatformTheme", "Cancel");
QT_TRANSLATE_NOOP("QPlatformTheme", "Discard");

QT_TRANSLATE_NOOP("QMessageBox", "Show Details...");
QT_TRANSLATE_NOOP("QMessageBox", "Hide Details...");

QT_TRANSLATE_NOOP("QFileDialog", "Back");
QT_TRANSLATE_NOOP("QFileDialog", "Forward");
QT_TRANSLATE_NOOP("QFileDialog", "Go back");
QT_TRANSLATE_NOOP("QFileDialog", "Go forward");
QT_TRANSLATE_NOOP("QFileDialog", "&Open");
QT_TRANSLATE_NOOP("QFileDialog", "&Save");
QT_TRANSLATE_NOOP("QFileDialog", "&Choose");
QT_TRANSLATE_NOOP("QFileDialog", "Files");
QT_TRANSLATE_NOOP("QFileDialog", "Show ");
QT_TRANSLATE_NOOP("QFileDialog", "'%1' is write protected.\nDo you want to delete it anyway?");
QT_TRANSLATE_NOOP("QFileDialog", "Are you sure you want to delete '%1'?");
QT_TRANSLATE_NOOP("QFileDialog", "List of places and bookmarks");
QT_TRANSLATE_NOOP("QFileDialog", "File &name:");
QT_TRANSLATE_NOOP("QFileDialog", "Delete");
QT_TRANSLATE_NOOP("QFileDialog", "&Delete");
QT_TRANSLATE_NOOP("QFileDialog", "&Rename");
QT_TRANSLATE_NOOP("QFileDialog", "New Folder");
QT_TRANSLATE_NOOP("QFileDialog", "&New Folder");
QT_TRANSLATE_NOOP("QFileDialog", "Create New Folder");
QT_TRANSLATE_NOOP("QFileDialog", "Create a New Folder");
QT_TRANSLATE_NOOP("QFileDialog", "Parent Directory");
QT_TRANSLATE_NOOP("QFileDialog", "Go to the parent directory");
QT_TRANSLATE_NOOP("QFileDialog", "Remove");
QT_TRANSLATE_NOOP("QFileDialog", "Look in:");
QT_TRANSLATE_NOOP("QFileDialog", "Files of type:");
QT_TRANSLATE_NOOP("QFileDialog", "Show &hidden files");
QT_TRANSLATE_NOOP("QFileDialog",
                  "%1\nDirectory not found.\nPlease verify the correct directory name was given.");
QT_TRANSLATE_NOOP("QFileDialog",
                  "%1\nFile not found.\nPlease verify the correct file name was given.");
QT_TRANSLATE_NOOP("QFileDialog", "Sidebar");
QT_TRANSLATE_NOOP("QFileDialog", "List View");
QT_TRANSLATE_NOOP("QFileDialog", "Detail View");
QT_TRANSLATE_NOOP("QFileDialog", "Change to list view mode");
QT_TRANSLATE_NOOP("QFileDialog", "Change to detail view mode");
QT_TRANSLATE_NOOP("QFileDialog", "All Files (*)");
QT_TRANSLATE_NOOP("QFileDialog", "Could not delete directory.");
QT_TRANSLATE_NOOP("QFileDialog", "%1 already exists.\nDo you want to replace it?");
QT_TRANSLATE_NOOP("QFileDialog", "Recent Places");

QT_TRANSLATE_NOOP("QFileSystemModel", "Name");
QT_TRANSLATE_NOOP("QFileSystemModel", "Size");
QT_TRANSLATE_NOOP("QFileSystemModel", "Date Modified");
QT_TRANSLATE_NOOP("QFileSystemModel", "My Computer");
QT_TRANSLATE_NOOP("QFileSystemModel", "Computer");
QT_TRANSLATE_NOOP3("QFileSystemModel", "Type", "All other platforms");

QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "File");
QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Drive");
QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Unknown");
QT_TRANSLATE_NOOP3("QAbstractFileIconProvider", "Folder", "All other platforms");
QT_TRANSLATE_NOOP3("QAbstractFileIconProvider", "File Folder", "Match Windows Explorer");
QT_TRANSLATE_NOOP3("QAbstractFileIconProvider", "Shortcut", "All other platforms");

QT_TRANSLATE_NOOP("QAbstractSpinBox", "Step &down");
QT_TRANSLATE_NOOP("QAbstractSpinBox", "&Step up");
QT_TRANSLATE_NOOP("QAbstractSpinBox", "&Select All");

QT_TRANSLATE_NOOP("QScrollBar", "Top");
QT_TRANSLATE_NOOP("QScrollBar", "Bottom");
QT_TRANSLATE_NOOP("QScrollBar", "Scroll here");
QT_TRANSLATE_NOOP("QScrollBar", "Scroll up");
QT_TRANSLATE_NOOP("QScrollBar", "Scroll down");
QT_TRANSLATE_NOOP("QScrollBar", "Scroll left");
QT_TRANSLATE_NOOP("QScrollBar", "Scroll right");
QT_TRANSLATE_NOOP("QScrollBar", "Page up");
QT_TRANSLATE_NOOP("QScrollBar", "Page down");
QT_TRANSLATE_NOOP("QScrollBar", "Page left");
QT_TRANSLATE_NOOP("QScrollBar", "Page right");
QT_TRANSLATE_NOOP("QScrollBar", "Left edge");
QT_TRANSLATE_NOOP("QScrollBar", "Right edge");

QT_TRANSLATE_NOOP("QTabBar", "Scroll Left");
QT_TRANSLATE_NOOP("QTabBar", "Scroll Right");

QT_TRANSLATE_NOOP("QShortcut", "Space");

QT_TRANSLATE_NOOP("QIODevice", "No such file or directory");
QT_TRANSLATE_NOOP("QIODevice", "Permission denied");
QT_TRANSLATE_NOOP("QIODevice", "No space left on device");
QT_TRANSLATE_NOOP("QIODevice", "Unknown error");
QT_TRANSLATE_NOOP("QIODevice", "Too many open files");

QT_TRANSLATE_NOOP("QLineEdit", "Cu&t");
QT_TRANSLATE_NOOP("QLineEdit", "&Copy");
QT_TRANSLATE_NOOP("QLineEdit", "&Redo");
QT_TRANSLATE_NOOP("QLineEdit", "&Undo");
QT_TRANSLATE_NOOP("QLineEdit", "&Paste");
QT_TRANSLATE_NOOP("QLineEdit", "Delete");
QT_TRANSLATE_NOOP("QLineEdit", "Select All");

QT_TRANSLATE_NOOP("QWidgetTextControl", "Cu&t");
QT_TRANSLATE_NOOP("QWidgetTextControl", "&Copy");
QT_TRANSLATE_NOOP("QWidgetTextControl", "&Redo");
QT_TRANSLATE_NOOP("QWidgetTextControl", "&Undo");
QT_TRANSLATE_NOOP("QWidgetTextControl", "&Paste");
QT_TRANSLATE_NOOP("QWidgetTextControl", "Delete");
QT_TRANSLATE_NOOP("QWidgetTextControl", "Select All");
QT_TRANSLATE_NOOP("QWidgetTextControl", "Copy &Link Location");
