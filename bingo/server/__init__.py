"""Running the dashboard: its launcher, its Streamlit component, its files and its worker."""
