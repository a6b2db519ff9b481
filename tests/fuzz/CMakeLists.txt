trunnion_tests(USES core_lots core_script core_site ui_media)
