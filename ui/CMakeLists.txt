trunnion_subfolders()
