"""From a grid or a list of records to CSV, a workbook or markup."""
